import { describeThrown, fail } from '@tenon/core/internal';

/** Reports a full disk or a missing permission as a problem, where it would otherwise pass for a bug. */
export async function writingTo<T>(home: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException | undefined)?.syscall) throw error;
    const hint = 'Check the free space and the permissions there.';
    return fail('file_unwritable', `Cannot change the plugins in ${home}: ${describeThrown(error)}`, hint);
  }
}
