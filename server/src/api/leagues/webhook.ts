import { Args, Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Webhook as WebhookRow } from '../../db/generated/client.ts';
import { hintOf } from '../../leagues/webhooks/addresses.ts';
import type { Topic } from '../../leagues/webhooks/events.ts';
import type { FormatName } from '../../leagues/webhooks/formats/index.ts';
import type { DeliveryStatus, OffReason } from '../../leagues/webhooks/queue.ts';
import type { Page } from '../../support/pages.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { enumType } from '../enums.ts';
import { DateTimeScalar } from '../scalars.ts';

export const WebhookFormatEnum = enumType<FormatName>(
  'WebhookFormat',
  'How messages are written.',
  {
    JSON: 'For a program: `{ type, timestamp, data }`, signed as Standard Webhooks says.',
    DISCORD: "For a Discord channel's webhook.",
    SLACK: "For a Slack app's incoming webhook.",
  },
);

export const WebhookTopicEnum = enumType<Topic>(
  'WebhookTopic',
  'A kind of news. In JSON, `data` has `league { id name url }` and what is named here.',
  {
    RESULTS:
      '`result.recorded`, `.corrected`, `.voided` and `.restored`, with `result { id kind title date playedAt nightId round table gameId isWon isFinal isVoid wasTimeCalled wasPlayerRemoved places { member { id name } place team score } }`. For many at once, `results.changed`, with `counts { recorded corrected voided restored removed }`.',
    NIGHT_UPCOMING:
      '`night.upcoming`: a day before its start, or at 09:00 the day before if it has none, and again if its time or place changes. After that, `night.moved` if it is put off, or `night.cancelled`. Each has `night { id date startTime startsAt place }`.',
    NIGHT_ENDED:
      '`night.ended`, for a night with results: when it is ended, or else at 09:00 the next day. If its first result comes later, half an hour after that. It has `night`, `resultCount` and `standings { member { id name } rank points wins played }`.',
    CHAMPION:
      '`season.won`: when the final is decided, or else at 09:00 after the last day. Again if a correction within 30 days changes who won. It has `season { id name startsOn endsOn }`, `champions { id name }` and `standings`.',
  },
);

const OffReasonEnum = enumType<OffReason>('WebhookOffReason', 'Why a webhook is off.', {
  BY_HAND: 'An organiser switched it off.',
  GONE: 'The receiver said that the address no longer exists.',
  FAILING: 'The receiver took nothing in all the days that a message was tried.',
  ORGANISER_LEFT: 'Whoever switched it on is no longer an organiser.',
  RESTORED: 'The data was restored from a backup.',
});

const StatusEnum = enumType<DeliveryStatus>('WebhookDeliveryStatus', 'Where a message stands.', {
  WAITING: 'It will be tried, or tried again.',
  SENT: 'The receiver took it.',
  FAILED: 'It will not be tried again.',
  DROPPED: 'It went out of date, or the webhook was switched off.',
});

@ObjectType({ description: 'One message to a webhook.' })
export class WebhookDelivery {
  @Field(() => ID, { description: 'Its `webhook-id` header, which is the same at every try.' })
  id!: string;

  @Field(() => String, { description: 'Such as `result.recorded`.' })
  type!: string;

  @Field(() => StatusEnum, { description: 'Where it stands.' })
  status!: string;

  @Field(() => Int, { description: 'How often it has been tried.' })
  attempts!: number;

  @Field(() => DateTimeScalar, { description: 'When it was queued.' })
  createdAt!: Date;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When it was last tried.' })
  triedAt!: Date | null;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'The earliest time of its next try.',
  })
  dueAt!: Date | null;

  @Field(() => Int, { nullable: true, description: "The status of the receiver's last answer." })
  httpStatus!: number | null;

  @Field(() => String, { nullable: true, description: 'What went wrong, in words.' })
  problem!: string | null;
}

const WebhookDeliveryConnection = connectionType('WebhookDelivery', () => WebhookDelivery);

@ObjectType({ description: "An address to which a league's news is posted." })
export class Webhook {
  @Field(() => ID, { description: 'For the mutations on it.' })
  readonly id: string;

  @Field(() => String, {
    description: 'The host, and the end of a long path. Nobody can read the whole address back.',
  })
  readonly urlHint: string;

  @Field(() => WebhookFormatEnum, { description: 'How its messages are written.' })
  readonly format: string;

  @Field(() => [WebhookTopicEnum], { description: 'What it hears of.' })
  readonly topics: string[];

  @Field(() => Boolean, { description: 'What happens while it is off is never sent.' })
  readonly isOn: boolean;

  @Field(() => OffReasonEnum, { nullable: true, description: 'Null while it is on.' })
  readonly offReason: string | null;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  readonly createdAt: Date;

  constructor({ id, url, format, topics, offReason, createdAt }: WebhookRow) {
    this.id = id;
    this.urlHint = hintOf(url);
    this.format = format;
    this.topics = topics;
    this.isOn = offReason === null;
    this.offReason = offReason;
    this.createdAt = createdAt;
  }

  @Field(() => WebhookDeliveryConnection, { description: 'Its messages of the last 30 days.' })
  deliveries(
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<WebhookDelivery>> {
    return services.leagues.webhooks.deliveries(this.id, page);
  }
}

@ObjectType({ description: 'A webhook with its signing secret, which is shown only this once.' })
export class WebhookWithSecret {
  @Field(() => Webhook, { description: 'The webhook.' })
  readonly webhook: Webhook;

  @Field(() => String, {
    description: 'It starts with `whsec_`. Give it to a Standard Webhooks library.',
  })
  readonly secret: string;

  constructor(row: WebhookRow) {
    this.webhook = new Webhook(row);
    this.secret = row.secret;
  }
}
