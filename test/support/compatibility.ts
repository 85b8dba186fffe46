// Finds what a script or a style sheet uses and some browser lacks, by MDN's compatibility data.
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { type CallExpression, type NewExpression, type Node, parse } from "acorn";
import { simple } from "acorn-walk";
import * as cssTree from "css-tree";

const { api, css, javascript }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { builtins } = javascript;

/** Versions, by esbuild's names for the browsers. */
type Browsers = Record<string, string>;

/** Each name that is used, with the features that it may stand for. */
type Uses = Map<string, Identifier[]>;

function supports(browser: string, version: string, feature: Identifier): boolean {
  const statements = [feature.__compat?.support[browser === "ios" ? "safari_ios" : browser] ?? []].flat();
  const isReached = (since: unknown) =>
    typeof since === "string" && since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return statements.some(
    ({ version_added, version_removed, flags, prefix, alternative_name }) =>
      isReached(version_added) && !isReached(version_removed) && !flags && !prefix && !alternative_name,
  );
}

/** The names for which some browser has none of the features that they may stand for. */
function lacking(uses: Uses, browsers: Browsers): string[] {
  const isEverywhere = (features: Identifier[]) =>
    Object.entries(browsers).every(([name, version]) => features.some((feature) => supports(name, version, feature)));
  return [...uses].filter(([, features]) => features.length > 0 && !isEverywhere(features)).map(([name]) => name);
}

/** The features of a name that lie directly under any of some parents. */
function under(parents: (Identifier | undefined)[], name: string): Identifier[] {
  return parents.flatMap((parent) => (parent && Object.hasOwn(parent, name) ? [parent[name]] : []));
}

/** `FormData`, `Object.groupBy` or `Intl.Segmenter`: whatever is reached from a global by dots alone. */
function globalFeature(node): Identifier | undefined {
  if (node.type === "Identifier") {
    const instance = node.name[0].toUpperCase() + node.name.slice(1);
    const isInstance = ["document", "navigator", "crypto", "window"].includes(node.name);
    return under([builtins, api, api.Window], isInstance ? instance : node.name)[0];
  }
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const owner = [globalFeature(node.object)];
  return [...under(owner, `${node.property.name}_static`), ...under(owner, node.property.name)][0];
}

/** The options of a formatter, such as `new Intl.NumberFormat(lang, { roundingMode })`. */
function intlOptions(maker: Identifier, options, uses: Uses): void {
  for (const { key, value } of options?.properties ?? []) {
    const option = under([maker.options_parameter], `options_${key?.name}_parameter`);
    uses.set(`${key?.name} option`, option);
    if (typeof value?.value === "string") uses.set(`${key.name}: "${value.value}"`, under(option, "string_values"));
  }
}

/**
 * Built code has no types, so a method is known by its name alone, and passes if any built-in object has one of that
 * name. A method that only the DOM has also passes if the script defines one of that name itself.
 */
export function lackingInScript(source: string, browsers: Browsers): string[] {
  const uses: Uses = new Map();
  const called = new Set<string>();
  const defined = new Set<string>();
  const textOf = ({ start, end }: Node) => source.slice(start, end);
  const useGlobal = (node: Node) => uses.set(textOf(node), [globalFeature(node) ?? []].flat());
  const usePattern = (pattern: string) => {
    if (/\(\?<[=!]/.test(pattern)) uses.set("lookbehind", [javascript.regular_expressions.lookbehind_assertion]);
  };

  function useCall({ callee, arguments: args }: CallExpression | NewExpression): void {
    const name = textOf(callee);
    if (callee.type === "MemberExpression" && !callee.computed) called.add(textOf(callee.property));
    if (name === "FormData" && args.length > 1) uses.set("FormData's submitter", [api.FormData.FormData.submitter]);
    // esbuild turns a pattern that it cannot lower into a call, which would fail only when it ran.
    if (name === "RegExp" && /^"\w*v/.test(args[1] ? textOf(args[1]) : ""))
      uses.set("v flag", [builtins.RegExp.unicodeSets]);
    const [maker] = name.startsWith("Intl.") ? under([globalFeature(callee)], name.slice("Intl.".length)) : [];
    if (maker) intlOptions(maker, args[1], uses);
  }

  simple(parse(source, { ecmaVersion: "latest", sourceType: "module" }), {
    Identifier: useGlobal,
    MemberExpression: useGlobal,
    CallExpression: useCall,
    NewExpression: useCall,
    Literal: ({ raw = "" }) => usePattern(raw),
    TemplateLiteral: (node) => usePattern(textOf(node)),
    Property: ({ key }) => defined.add(textOf(key)),
    MethodDefinition: ({ key }) => defined.add(textOf(key)),
    PropertyDefinition: ({ key }) => defined.add(textOf(key)),
  });
  for (const name of called) {
    const inLanguage = under([...Object.values(builtins), ...Object.values(builtins.Intl)], name);
    const inDom = [...under(Object.values(api), name), ...under(Object.values(api), `${name}_static`)];
    if (inLanguage.length > 0 || !defined.has(name)) uses.set(`.${name}()`, [...inLanguage, ...inDom]);
  }
  return lacking(uses, browsers);
}

/** Where the data keeps CSS functions: `min()` among the types, and `color-mix()` under one of them. */
const functionGroups = [css.types, ...Object.values(css.types)];

/** What a `@supports` rule asks about may be used inside it. */
export function lackingInStyles(source: string, browsers: Browsers): string[] {
  const uses: Uses = new Map();
  cssTree.walk(cssTree.parse(source, { parseCustomProperty: true }), function (node) {
    const asked = this.atrule?.name === "supports" ? cssTree.generate(this.atrule.prelude) : "";
    const use = (name: string, features: Identifier[]) => asked.includes(name) || uses.set(name, features);
    const property = this.declaration?.property;
    switch (node.type) {
      case "Atrule":
        return use(`@${node.name}`, under([css["at-rules"]], node.name));
      case "Declaration":
        return use(node.property, under([css.properties], node.property));
      case "Identifier":
        return use(`${property}:${node.name}`, under([css.properties[property]], node.name));
      case "Function":
        return use(`${node.name}(`, under(functionGroups, node.name));
      case "Dimension":
        return use(node.unit, under([css.types.length], unitFeature(node.unit)));
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return use(`:${node.name}`, under([css.selectors], node.name));
      case "NestingSelector":
        return use("&", [css.selectors.nesting]);
    }
  });
  return lacking(uses, browsers);
}

function unitFeature(unit: string): string {
  if (unit.startsWith("cq")) return "container_query_length_units";
  return unit.startsWith("dv") ? "viewport_percentage_units_dynamic" : unit;
}
