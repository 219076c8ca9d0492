// The former name of connection.js.

export { refresh } from "./connection.js";
