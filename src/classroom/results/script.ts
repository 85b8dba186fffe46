import { followClass } from "../pages/follow.ts";

followClass();
