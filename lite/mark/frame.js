// All that the sandbox's frame does is to start a worker. A notebook's code runs only in that,
// since a worker, unlike a frame, can neither navigate nor open a peer connection.

addEventListener(
  "message",
  ({ data, ports }) => {
    if (origin !== "null") return; // Framed without the sandbox, it would have the site's storage.
    const script = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    const worker = new Worker(script);
    // It has a port to speak through. A flood of messages to this frame could hang the page.
    worker.onmessage = () => worker.terminate();
    worker.postMessage(null, [...ports]);
  },
  { once: true },
);
