import { z } from 'zod';
import { count } from '../../../engine/fields.ts';
import { SUPPLIES } from './goods.ts';
import type { TrailRefusal } from './refusals.ts';

/** Whole numbers, never below zero. Food is in pounds. */
export const inventorySchema = z.record(z.enum(SUPPLIES), count);
export type Inventory = z.infer<typeof inventorySchema>;

export function newInventory(held: Partial<Inventory> = {}): Inventory {
  return { money: 0, food: 0, oxen: 0, parts: 0, medicine: 0, hunting: 0, ...held };
}

const isAmount = (amount: number): boolean => Number.isInteger(amount) && amount >= 0;

export function addMoney(inventory: Inventory, amount: number): TrailRefusal | undefined {
  if (!isAmount(amount)) return { refused: 'bad-quantity' };
  inventory.money += amount;
  return undefined;
}

export function spendMoney(inventory: Inventory, cost: number): TrailRefusal | undefined {
  if (!isAmount(cost)) return { refused: 'bad-quantity' };
  if (cost > inventory.money) return { refused: 'too-dear', cost, money: inventory.money };
  inventory.money -= cost;
  return undefined;
}
