/** How to start somebody's program. */
export interface Launch {
  /** The file to run, then its arguments. */
  readonly argv: readonly string[];
  readonly cwd: string;
  /** All of its environment, but for what the runner adds: unbuffering and the routes' address. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The text of its source files, which is searched for a server's address. */
  readonly source: string;
  /** Is shown the start of what it prints to standard error. */
  readonly onStderr?: (text: string) => void;
  /** Gives the command that runs `argv` in a sandbox, with the environment passed through. */
  readonly sandbox?: (argv: readonly string[], access: Access) => readonly string[];
}

/** What one run of a program must be able to reach from inside its sandbox. */
export interface Access {
  /** Files to be readable at these same paths. */
  readonly files: readonly string[];
  /** Only for a program that may speak the two routes. */
  readonly routes?: {
    /** A Unix socket that serves this run alone. */
    readonly socket: string;
    /** Connections to these must lead to the socket, from before the program starts. */
    readonly addresses: readonly Address[];
  };
}

export interface Address {
  /** A name such as `localhost` or `example.org`, or an IP address. */
  readonly host: string;
  readonly port: number;
}
