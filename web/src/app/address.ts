export { addressOf } from "../shell/address";
