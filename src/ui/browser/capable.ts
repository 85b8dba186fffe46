/** These are the two features that came last of all that the scripts and styles need. In ES5, as gates read it. */
export var capable = "findLast" in Array.prototype && CSS.supports("height", "1dvh");
