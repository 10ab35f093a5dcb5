import { Address } from "../shell/address";

export type { Params, Route } from "../shell/address";

export const address = new Address();
export const route = address.route;
export const navigate = address.navigate.bind(address);
export const writeAddress = address.write.bind(address);
