// Written by `pipeline hooks install`, and removed by `pipeline hooks uninstall`.
// After a compaction, it gives the model back what you said that its context no longer holds.
import { execFile } from "node:child_process";

const { command, timeout } = SETTINGS;

const ask = (log) =>
  new Promise((resolve) => {
    const options = { timeout: timeout * 1000, killSignal: "SIGKILL" };
    const child = execFile(command[0], command.slice(1), options, (error, output) => resolve(error ? "" : output));
    child.stdin.on("error", () => {});
    child.stdin.end(JSON.stringify({ source: "compact", transcript_path: log }));
  });

export default (pi) =>
  pi.on("session_compact", async (event, ctx) => {
    try {
      const output = await ask(ctx.sessionManager.getSessionFile());
      if (!output) return;
      const content = JSON.parse(output).hookSpecificOutput.additionalContext;
      const last = ctx.sessionManager.getBranch().findLast((entry) => entry.type === "message");
      const isMidTurn = event.reason !== "manual" && (event.willRetry || last?.message.role !== "assistant");
      // Only steering reaches a turn's next call, but after a turn it would begin another.
      const how = isMidTurn ? { deliverAs: "steer" } : { triggerTurn: false };
      pi.sendMessage({ customType: "compaction-pipeline", content, display: false }, how);
    } catch {
      // Whatever goes wrong, pi carries on.
    }
  });
