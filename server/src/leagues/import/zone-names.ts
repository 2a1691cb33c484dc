/** Hours ahead of UTC. Some short names are in use in several parts of the world. */
const ZONES: readonly (readonly [names: string, ...hours: number[]])[] = [
  ['utc gmt z wet wez', 0],
  ['bst west wesz cet mez', 1],
  ['cest mesz eet oez sast', 2],
  ['eest oesz msk', 3],
  ['ist', 1, 2, 5.5],
  ['awst sgt hkt', 8],
  ['jst kst', 9],
  ['acst', 9.5],
  ['aest', 10],
  ['acdt', 10.5],
  ['aedt', 11],
  ['nzst', 12],
  ['nzdt', 13],
  ['ndt', -2.5],
  ['adt brt', -3],
  ['nst', -3.5],
  ['ast', -4, 3],
  ['edt', -4],
  ['est cdt', -5],
  ['cst', -6, 8],
  ['mdt', -6],
  ['mst pdt', -7],
  ['pst akdt', -8],
  ['akst', -9],
  ['hst', -10],
];

const NAMES = ZONES.flatMap(([names]) => names.split(' ')).join('|');
const OFFSET = String.raw`([+\-−])(\d\d?)(?::?([0-5]\d))?`;

/** A zone after a time, in lower case: "gmt+1", "est", or "+0100 (central european time)". */
export const ZONE = new RegExp(
  String.raw`(?<=:\d\d(?: ?[ap]\.?m\.?)?) ?\(?((?:utc|gmt)? ?${OFFSET}|${NAMES})\)?(?: \([^()]*\))?$`,
);

/** In minutes. Of a name's meanings it takes the one nearest to `usual`, the league's own offset. */
export function offsetOf(zone: string, usual: number): number {
  const [, sign, hours, minutes = 0] = new RegExp(OFFSET).exec(zone) ?? [];
  if (sign) return (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
  const [, ...meanings] = ZONES.find(([names]) => names.split(' ').includes(zone)) ?? [];
  const [nearest = usual] = meanings
    .map((each) => each * 60)
    .sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual));
  return nearest;
}
