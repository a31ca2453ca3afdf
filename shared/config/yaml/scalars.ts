import { asText } from '../data';
import type { Dialect } from '../dialect';

type Scalar = null | boolean | number | string;

const NULL = /^(?:~|null|Null|NULL|)$/;
const BOOLEAN = /^(?:[Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF)$/;
const SHORT_BOOLEAN = /^[yYnN]$/;
const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d){0,64})$/;
const FLOAT =
  /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d){1,64}\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const TIMESTAMP =
  /^(?:\d{4}-\d\d-\d\d|\d{4}-\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?)$/;
/** Python refuses to convert a decimal number with more digits than this, so Hermes cannot load such a file. */
const MAX_DIGITS = 4300;

/** The YAML 1.1 type of an unquoted scalar, by the name of its tag, such as `int` or `bool`. */
export function plainType(source: string, dialect: Dialect): string {
  if (NULL.test(source)) return 'null';
  if (BOOLEAN.test(source) || (dialect === 'ruamel' && SHORT_BOOLEAN.test(source))) return 'bool';
  if (INTEGER.test(source)) return 'int';
  if (FLOAT.test(source)) return 'float';
  if (TIMESTAMP.test(source)) return 'timestamp';
  if (source === '<<') return 'merge';
  return source === '=' ? 'value' : 'str';
}

/**
 * The value of a scalar of some type, or `undefined` where Python fails to build it. Dates and binary data stay text.
 */
export function scalarValue(source: string, type: string): Scalar | undefined {
  switch (type) {
    case 'str':
    case 'binary':
      return source;
    case 'null':
      return null;
    case 'bool':
      return /^(?:y|yes|true|on)$/i.test(source) || (/^(?:n|no|false|off)$/i.test(source) ? false : undefined);
    case 'int': {
      const exact = integer(source);
      return exact === undefined ? undefined : Number(exact);
    }
    case 'float':
      return float(source);
    case 'timestamp':
      return isRealMoment(source) ? source : undefined;
    default:
      return undefined;
  }
}

/** A key as Python's `str` spells it. An integer keeps all its digits, since chat ids are too long for a double. */
export function keyName(source: string, type: string, value: Scalar): string {
  if (type === 'int') return String(integer(source));
  if (typeof value !== 'number') return asText(value);
  if (!Number.isFinite(value)) return String(value).replace('Infinity', 'inf').toLowerCase();
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

const unsigned = (source: string): string => source.replaceAll('_', '').replace(/^[-+]/, '');

function integer(source: string): bigint | undefined {
  const digits = unsigned(source);
  if (!INTEGER.test(source) || /^0[bx]$/.test(digits) || digits.length > MAX_DIGITS) return undefined;
  const parts = digits.replace(/^0(?=\d)/, '0o').split(':');
  const size = parts.reduce((sum, part) => sum * 60n + BigInt(part), 0n);
  return source.startsWith('-') ? -size : size;
}

function float(source: string): number | undefined {
  const digits = unsigned(source).toLowerCase();
  if (digits === '.nan') return NaN;
  const size = digits === '.inf' ? Infinity : digits.split(':').reduce((sum, part) => sum * 60 + parseFloat(part), 0);
  if (Number.isNaN(size)) return undefined;
  return source.startsWith('-') ? -size : size;
}

function isRealMoment(source: string): boolean {
  if (!TIMESTAMP.test(source)) return false;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0, zone = 0] = source
    .replace(/\.\d*/, '')
    .split(/\D+/)
    .map(Number);
  // The calendar repeats every 400 years, and Date takes a year below 100 for one after 1900.
  const date = new Date(Date.UTC(year + 400, month - 1, day));
  return year > 0 && date.getUTCMonth() === month - 1 && hour < 24 && minute < 60 && second < 60 && zone < 24;
}
