#!/bin/sh
# Run a command, then send its agents' logs, even if it fails or the job is cancelled.
# It needs PIPELINE_TO and PIPELINE_SHIP_TOKEN, and exits as the command did.

# In the background, since a shell holds a signal back until a foreground command has ended.
exec 3<&0
trap 'kill "$job" 2>/dev/null' TERM INT
env -u PIPELINE_SHIP_TOKEN "$@" <&3 3<&- &
job=$!
wait "$job"
status=$?
wait

pipeline ship --harness "${PIPELINE_HARNESS:-all}" || echo "Not all of the agents' logs were sent." >&2
exit "$status"
