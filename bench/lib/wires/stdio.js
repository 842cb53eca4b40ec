/** Carries JSON-RPC over a child's stdin and stdout. */
export const stdio = {
  prepare: () => undefined,
  open(child, { receive, fail }) {
    let partial = '';
    child.stdin.on('error', fail);
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
      const lines = chunk.split('\n');
      lines[0] = partial + lines[0];
      partial = lines.pop();
      for (const line of lines) receive(line);
    });

    // One write for all that a tick sends, or the driver would be what is measured.
    let outbox = '';
    function flush() {
      child.stdin.write(outbox);
      outbox = '';
    }
    return {
      send(json) {
        if (outbox === '') process.nextTick(flush);
        outbox += `${json}\n`;
      },
      close() {},
    };
  },
};
