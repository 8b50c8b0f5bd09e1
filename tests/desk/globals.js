// What JupyterLab's packages and the desk expect of a browser, and Node.js lacks.

globalThis.window = globalThis;
globalThis.WebSocket ??= class {};
globalThis.location = new URL("http://localhost/site/jupyter/lab/");
globalThis.FileReader = class {
  async readAsDataURL(blob) {
    this.result = `data:;base64,${Buffer.from(await blob.arrayBuffer()).toString("base64")}`;
    this.onload();
  }
};
