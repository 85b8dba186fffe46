import type { Class } from "../model/class.ts";

export const projectorPath = ({ code }: Class, page = "") => `/clase/${code}/pizarra${page}`;
