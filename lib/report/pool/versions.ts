// Tells the versions of a bot apart, so that each is rated on its own games alone.
import { builtInBots } from "../../../bots/catalogue.ts";
import type { RunHeader, StoredPlayer } from "../../core/record.ts";
import { listed, printable } from "../../core/wording.ts";
import type { VersionSummary } from "../report.ts";

/** `grace` and `startup_time` are left out, as a bot is never told of them. */
const PLAYING_LIMITS = ["move_time", "game_time", "increment", "nodes", "memory"] as const;
/** The options follow the first colon that is not a git revision's or a drive's. */
const TARGET_AND_OPTIONS = /^((?:git:[^:]*:)?(?:[a-z]:[/\\])?[^:]*)(?::(.*))?$/is;
/** A word that begins like a path, or ends like a file's name. */
const PATH = /^(\.{0,2}[/\\][^=]*|[^=]*\.[a-z]\w*)$/i;

/** What makes a bot play as it does. Each part is text, to be compared. */
interface Traits {
  readonly code: string;
  readonly dependencies?: string;
  readonly options: string;
  readonly limits: string;
}

interface Version {
  readonly traits: Traits;
  readonly player: StoredPlayer;
  readonly files: Set<string>;
}

/** A built-in bot has no hash. One that searches may be retuned from release to release. */
function codeOf(target: string, header: RunHeader): string {
  const builtIn = builtInBots(header.game).find(({ name }) => name === target);
  return builtIn?.options?.nodes ? `${target} ${header.hanpan}` : target;
}

/** The hash stands for a program's files, so the folder that they were in does not matter. */
function withoutFolders(command: string): string[] {
  return command.trim().split(/\s+/)
    .map((word, place) => place === 0 || PATH.test(word) ? word.replace(/.*[/\\]/, "") : word);
}

/** It reads the header alone, as the bot's files may be gone or on another machine. */
function traitsOf(player: StoredPlayer, header: RunHeader): Traits {
  const { bot = "", hash, dependencies, options, limits } = player;
  const [, command] = /^exec:(.*)/s.exec(bot) ?? [];
  const [, target, typed = ""] = TARGET_AND_OPTIONS.exec(bot)!;
  const given = command === undefined ? typed.split(",").sort() : withoutFolders(command);
  return {
    code: hash ?? command ?? codeOf(target, header),
    dependencies,
    options: JSON.stringify([given, Object.entries(options ?? {}).sort()]),
    limits: JSON.stringify(PLAYING_LIMITS.map((limit) => limits?.[limit])),
  };
}

function changes(before: Traits, after: Traits): string[] {
  return (["code", "dependencies", "options", "limits"] as const)
    .filter((trait) => before[trait] !== after[trait]);
}

/** The bots of several runs. A name with several versions becomes `name@1`, `name@2` and so on. */
export class Versions {
  /** By name, in the order first seen. */
  readonly #versions = new Map<string, Version[]>();
  readonly #versionOf = new Map<StoredPlayer, Version>();
  readonly #labels = new Map<Version, string>();
  /** Names that were matched although some run does not give their `dependencies`. */
  readonly #unsure = new Set<string>();

  constructor(runs: readonly { file: string; header: RunHeader }[]) {
    const entries = runs.flatMap(({ file, header }) =>
      header.players?.map((player) => ({ file, player, traits: traitsOf(player, header) })) ?? []
    );
    for (const [name, namesakes] of Map.groupBy(entries, ({ player }) => player.name)) {
      const versions: Version[] = [];
      for (const { file, player, traits: stated } of namesakes) {
        const traits = this.#completed(name, stated, namesakes);
        let version = versions.find((known) => changes(known.traits, traits).length === 0);
        if (!version) versions.push(version = { traits, player, files: new Set() });
        version.files.add(file);
        this.#versionOf.set(player, version);
      }
      this.#versions.set(name, versions);
    }
    for (const [name, versions] of this.#versions) {
      versions.forEach((version, place) => {
        let label = versions.length === 1 ? name : `${name}@${place + 1}`;
        while (label !== name && this.#versions.has(label)) label += "'";
        this.#labels.set(version, label);
      });
    }
  }

  /** Release 0.1.0 stored no `dependencies`. They are filled in if only one value could fit. */
  #completed(name: string, traits: Traits, namesakes: readonly { traits: Traits }[]): Traits {
    if (traits.dependencies !== undefined) return traits;
    const fitting = new Set(
      namesakes.map((other) => other.traits)
        .filter((other) => changes(traits, other).join() === "dependencies")
        .map(({ dependencies }) => dependencies),
    );
    if (fitting.size !== 1) return traits;
    this.#unsure.add(name);
    return { ...traits, dependencies: [...fitting][0] };
  }

  /** What each of a run's bots is called in the pool, by its name in the run. */
  labelsIn({ players = [] }: RunHeader): Map<string, string> {
    return new Map(
      players.map((player) => [player.name, this.#labels.get(this.#versionOf.get(player)!)!]),
    );
  }

  /** Every version of the bots that have more than one. */
  summaries(): VersionSummary[] {
    return [...this.#versions].flatMap(([bot, versions]) =>
      versions.length === 1 ? [] : versions.map((version, place) => ({
        name: this.#labels.get(version)!,
        bot,
        version: place + 1,
        hash: version.player.hash,
        changed: place === 0 ? [] : changes(versions[place - 1].traits, version.traits),
        files: [...version.files],
      }))
    );
  }

  warnings(): string[] {
    return this.#unsure.size === 0 ? [] : [
      `Not every run says what else ${listed([...this.#unsure].map(printable))} used, such as ` +
      "data files, so a change in that would go unnoticed.",
    ];
  }
}
