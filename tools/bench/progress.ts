export function progress(message: string): void {
  console.error(`[${Math.round(process.uptime())} s] ${message}`);
}
