interface Service {
  failed?: Promise<Error>;
  stop(): Promise<void>;
}

/** Runs a service until a signal asks it to stop or it fails for good. A second signal ends the process at once. */
export async function serve(start: () => Promise<Service>): Promise<void> {
  const service = await start();
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => resolve(undefined));
  });
  const failure = await Promise.race([signalled, service.failed ?? signalled]);
  await service.stop();
  if (failure) throw failure;
}
