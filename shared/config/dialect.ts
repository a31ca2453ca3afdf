/** The parser that a Hermes release reads with. `ruamel` rejects duplicate keys and takes `y` and `n` as booleans. */
export type Dialect = 'pyyaml' | 'ruamel';
