"""Where input comes from: files read once, files followed, and a polled Muse host."""
