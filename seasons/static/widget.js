// What our widgets need of ipywidgets, beyond what anywidget gives them.

const NOTHING = { content: { data: { method: "nothing" } } };

/**
 * anywidget gives a script two seconds to load. On a busy machine it may take longer, and then
 * anywidget drops every message from Python for good. If so, pass them to ipywidgets directly.
 * @param {any} model @returns {Promise<boolean>} false if the widget has no kernel, as in an export
 */
export async function survivingASlowStart(model) {
  let whole;
  try {
    whole = await model.widget_manager.get_model(model.get("_own_id"));
  } catch {
    return true; // marimo has neither the manager nor the fault.
  }
  if (whole?.comm_live === false) return false;
  try {
    await whole?._handle_comm_msg?.(NOTHING);
  } catch {
    const ipywidgets = Object.getPrototypeOf(Object.getPrototypeOf(whole));
    whole.comm.on_msg(ipywidgets._handle_comm_msg.bind(whole));
    whole.comm.send({ method: "request_state" }, whole.callbacks());
  }
  return true;
}
