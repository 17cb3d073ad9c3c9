// Preloaded into every server, so that all are measured alike. It does nothing for each packet.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({
    seconds: performance.now() / 1000,
    userMs: user / 1000,
    systemMs: system / 1000,
    residentBytes: rss,
    heapBytes: heapUsed,
  });
});

// The channel closes however the harness ends, so no server outlives it.
process.on('disconnect', () => process.exit());
// A server that cannot start must be free to exit. Its threads get this file too, and have no channel.
process.channel?.unref();
