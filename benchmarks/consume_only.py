"""The baseline: a Faust agent that only consumes. It prints its rate in records a second."""

import asyncio
import os
import sys
import time

import faust


async def main(broker, topic, group, count):
    app = faust.App(group, broker=f"kafka://{broker}", web_enabled=False, topic_disable_leader=True)

    @app.agent(app.topic(topic, key_serializer="raw", value_serializer="raw"))
    async def consume(stream):
        async for seen, _ in stream.enumerate():
            if seen == 0:
                start = time.monotonic()
            if seen == count:
                print(count / (time.monotonic() - start), flush=True)
                os._exit(0)

    await app.start()
    await asyncio.sleep(600)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:4], int(sys.argv[4])))
