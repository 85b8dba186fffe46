export const SETUP = "/serpientes";
export const WORKSHOP = "/taller";
