// Loaded into the server. On SIGUSR2 it prints how long its thread has worked since the last time,
// and the longest that it went without a pause. Both are CPU time, which a busy machine leaves alone.
let [startMs, lastMs, heldMs, peakBytes] = [0, 0, 0, 0];

function look() {
  const { user, system } = process.threadCpuUsage();
  const nowMs = (user + system) / 1000;
  heldMs = Math.max(heldMs, nowMs - lastMs);
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  lastMs = nowMs;
}
setInterval(look, 2).unref();

process.on('SIGUSR2', () => {
  look();
  console.log(JSON.stringify({ heldMs, cpuMs: lastMs - startMs, memoryMb: peakBytes / 1024 ** 2 }));
  [startMs, heldMs, peakBytes] = [lastMs, 0, 0];
});
