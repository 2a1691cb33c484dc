import type { PrismaClient } from '../db/database.ts';

const where = { name: 'signUpsOpen' };

/** Whether anyone may make an account. Guests are let in either way, so a game night goes on. */
export class SignUps {
  constructor(private readonly prisma: PrismaClient) {}

  async areOpen(): Promise<boolean> {
    return (await this.prisma.siteSetting.findUnique({ where }))?.value !== false;
  }

  async setOpen(value: boolean): Promise<void> {
    await this.prisma.siteSetting.upsert({ where, create: { ...where, value }, update: { value } });
  }
}
