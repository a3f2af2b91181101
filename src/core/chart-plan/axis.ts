import type { NumberStyle } from "../chart/model.ts";
import { exact, printed } from "../chart/numbers.ts";
import type { Axis } from "./plan.ts";
import { widthOf } from "./text.ts";

const MOST_STEPS = 6;
const FACTORS = [1, 2, 2.5, 5, 10];

/** Zero, unless the values keep far from it. */
export function zeroFor(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least < most && least * most > 0 && (least > most * 0.6 || most < least * 0.6) ? [] : [0];
}

/** Round bounds that span the values in about `steps` steps. */
export function axisOver(values: number[], style: NumberStyle, steps: number): Axis {
  const [low, most] = [Math.min(...values), Math.max(...values)];
  const high = low === 0 && most === 0 ? 1 : most;
  const rough = Math.max((high - low) / steps, 10 ** -style.decimals);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = exact(magnitude * (FACTORS.find((factor) => isStep(factor * magnitude, rough, style)) ?? 10));
  return axisFrom(Math.floor(exact(low / step)) * step, Math.ceil(exact(high / step)) * step, step, style);
}

/** How many steps have room for their figures along `length`: side by side if `lying`, or else one above the other. */
export function stepsAlong(length: number, values: number[], style: NumberStyle, size: number, lying: boolean): number {
  const widest = Math.max(...values.map((value) => widthOf(printed(value * 2, style), size)));
  // Rounding the bounds outwards may add a step.
  return Math.max(1, Math.min(MOST_STEPS, Math.floor(length / (lying ? widest + size * 1.5 : size * 2.4)) - 1));
}

/** Whole figures get whole ticks. */
const isStep = (step: number, rough: number, { decimals }: NumberStyle) =>
  exact(step) >= exact(rough) && decimalsOf(step) <= decimals;

const decimalsOf = (step: number) => step.toFixed(8).replace(/0+$/, "").split(".")[1]?.length ?? 0;

export function axisFrom(min: number, max: number, step: number, style: NumberStyle): Axis {
  const bounds = { min: exact(min) || 0, max: exact(Math.max(max, min + step)) || 0 };
  return { ...bounds, step, style: { ...style, decimals: decimalsOf(step) }, shown: true };
}

/** A second axis with as many steps as the first, so that one grid serves both. */
export function axisBeside(main: Axis, values: number[], style: NumberStyle): Axis {
  const steps = ticksOf(main).length - 1;
  const tries = Array.from({ length: steps }, (_, fewer) =>
    axisOver([...values, ...zeroFor(values)], style, steps - fewer),
  );
  const axis = tries.find((each) => ticksOf(each).length - 1 <= steps);
  if (!axis) return tries[0] ?? main;
  const spare = (steps - (ticksOf(axis).length - 1)) * axis.step;
  const min = axis.min >= 0 ? Math.max(0, axis.min - spare) : axis.min - spare;
  return axisFrom(min, min + steps * axis.step, axis.step, style);
}

export function ticksOf({ min, max, step, style }: Axis): { value: number; text: string }[] {
  return Array.from({ length: Math.round((max - min) / step) + 1 }, (_, at) => {
    const value = Math.round(min / step + at) * step;
    return { value, text: printed(value, style) };
  });
}

/** How far along its axis a value lies, from 0 to 1. */
export const shareOf = (value: number, { min, max }: Axis) => (value - min) / (max - min);
