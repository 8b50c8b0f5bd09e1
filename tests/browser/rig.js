// What the page of table_rig.py needs, as one bundle.

export { received } from "../../seasons/static/sentences.js";
export { Table } from "../../seasons/static/table.js";
