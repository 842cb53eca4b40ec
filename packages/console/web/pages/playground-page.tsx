import { ChevronLeft, FlaskConical } from 'lucide';
import { Icon } from '../components/icon.js';
import { Empty, Page } from '../components/layout.js';
import { hrefOf } from '../state/route.js';
import { Loaded, useReply } from '../state/use-reply.js';
import { ToolList } from '../tools/tool-list.js';
import { ToolRunner } from '../tools/tool-runner.js';

function Tool({ name }: { name: string }) {
  const tool = useReply('GET /api/tool', { query: { name } });
  return (
    <>
      <a class="back" href={hrefOf('tools')}>
        <Icon of={ChevronLeft} />
        All tools
      </a>
      <Loaded from={tool}>{(data) => <ToolRunner tool={data} />}</Loaded>
    </>
  );
}

export function PlaygroundPage({ name }: { name?: string }) {
  const list = useReply('GET /api/tools', {});
  return (
    <Page title="Playground" lead="Call a tool as an agent would. The call is real, and goes through every guard.">
      <Loaded from={list}>
        {({ tools }) => (
          <div class="playground" data-chosen={name !== undefined}>
            <ToolList tools={tools} selected={name} />
            <div class="stack">
              {name ? (
                <Tool key={name} name={name} />
              ) : (
                <Empty icon={FlaskConical} title={tools.length ? 'Choose a tool' : 'No tools yet'}>
                  {tools.length
                    ? 'Fill in its form, run it, and see what each hook made of the call.'
                    : 'Install or enable a plugin that has some.'}
                </Empty>
              )}
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
