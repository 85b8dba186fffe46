// Commander speaks English only. This file makes its help and its complaints speak the user's language.
import { Command, type CommanderError, type Option } from "commander";
import { type Lang, languages } from "../i18n/language.ts";
import { usageMessages } from "./usage-messages.ts";

/** The language is needed before the command line can be parsed, since help and errors come out in it. */
export function languageOf(args: readonly string[], env: NodeJS.ProcessEnv): Lang {
  const asked = languages.find((lang) =>
    args.some((arg, index) => arg === `--lang=${lang}` || (arg === "--lang" && args[index + 1] === lang)),
  );
  // Windows keeps its locale out of the environment.
  const system = process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "";
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || system;
  return asked ?? (/^en\b|^en_/.test(locale) ? "en" : "es");
}

export function translatedProgram(name: string, lang: Lang): Command {
  const text = usageMessages[lang];
  const word = (english: string) => text.words[english] ?? english;
  const optionDescription = ({ description, argChoices, defaultValue, envVar }: Option) => {
    const notes = [argChoices?.join(", "), defaultValue && `${text.byDefault} ${defaultValue}`, envVar].filter(Boolean);
    return notes.length > 0 ? `${description} (${notes.join("; ")})` : description;
  };
  return new Command(name)
    .exitOverride()
    .allowExcessArguments()
    .hook("preAction", (_, command) => {
      // Commander's own complaint does not say which argument is one too many.
      const excess = command.args[command.registeredArguments.length];
      const names = command.commands.map((known) => (lang === "es" && known.alias()) || known.name()).join(", ");
      const hint = names && ` Did you mean ${names}?`;
      if (excess !== undefined) command.error(`'${excess}'${hint}`, { code: "commander.excessArguments" });
    })
    .helpOption("-h, --help", text.help)
    .helpCommand("help [command]", text.help)
    .configureOutput({ outputError: () => {} })
    .configureHelp({
      showGlobalOptions: true,
      optionDescription,
      styleTitle: word,
      styleOptionText: (term) => term.replace(/[<[]\w+[>\]]/, word),
      styleArgumentText: word,
      styleSubcommandText: word,
    });
}

/** Commander quotes the words at fault in its message, and may end it with the choices or a suggestion. */
export function usageMessage({ code, message }: CommanderError, lang: Lang): string {
  const text = usageMessages[lang];
  const [first = "", second = ""] = Array.from(message.matchAll(/'([^']*)'/g), ([, quoted]) => quoted);
  const choices = /Allowed choices are (.*)\.$/.exec(message)?.[1] ?? "";
  const suggestion = /Did you mean (?:one of )?(.*)\?/.exec(message)?.[1];
  const flag = (term: string) => term.replace(/ <.*/, "");
  const causes: Record<string, string> = {
    "commander.unknownCommand": text.unknownCommand(first),
    "commander.unknownOption": text.unknownOption(first),
    "commander.missingArgument": text.missing(text.words[`<${first}>`] ?? first),
    "commander.missingMandatoryOptionValue": text.missing(flag(first)),
    "commander.optionMissingArgument": text.missingValue(flag(first)),
    "commander.invalidArgument": text.badValue(flag(first), second, choices),
    "commander.conflictingOption": text.conflict(flag(first), flag(second)),
    "commander.excessArguments": text.excess(first),
  };
  return [causes[code], suggestion && text.suggestion(suggestion), text.seeHelp].filter(Boolean).join(" ");
}
