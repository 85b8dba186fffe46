/** Feature detection, by the two newest features that the pages need. It is ES5, since old browsers must run it too. */
export var capable = "findLast" in Array.prototype && CSS.supports("height", "1dvh");
