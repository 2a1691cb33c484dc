import { Arg, Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import type { Topic } from '../../leagues/webhooks/events.ts';
import type { FormatName } from '../../leagues/webhooks/formats/index.ts';
import type { NewWebhook, WebhookChanges } from '../../leagues/webhooks/webhooks.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import {
  Webhook,
  WebhookDelivery,
  WebhookFormatEnum,
  WebhookTopicEnum,
  WebhookWithSecret,
} from './webhook.ts';

@InputType({ description: 'A new webhook.' })
class CreateWebhookInput implements NewWebhook {
  @Field(() => ID, { description: 'The league.' })
  leagueId!: string;

  @Field(() => String, {
    description: 'Where to post, by https or http. Redirects are not followed.',
  })
  url!: string;

  @Field(() => WebhookFormatEnum, {
    nullable: true,
    description: "If left out, Discord's and Slack's addresses get their formats, and others JSON.",
  })
  format?: FormatName | null;

  @Field(() => [WebhookTopicEnum], { nullable: true, description: 'All of them if left out.' })
  topics?: Topic[] | null;
}

@InputType({
  description: 'What is left out stays as it is. For another address, make a new webhook.',
})
class UpdateWebhookInput implements WebhookChanges {
  @Field(() => ID, { description: 'The webhook.' })
  id!: string;

  @Field(() => [WebhookTopicEnum], { nullable: true, description: 'At least one.' })
  topics?: Topic[] | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'True makes it run for as long as the caller is an organiser. False drops what waits.',
  })
  isOn?: boolean | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class WebhookResolver {
  @Mutation(() => WebhookWithSecret, {
    description:
      "An organiser has the league's news posted somewhere, for as long as they are one.",
  })
  async createWebhook(
    @Ctx() { services, settings, caller }: Context,
    @Arg('input', () => CreateWebhookInput, { description: 'Where, how and what.' })
    input: CreateWebhookInput,
  ): Promise<WebhookWithSecret> {
    const { webhooks } = services.leagues;
    return new WebhookWithSecret(
      await webhooks.create(caller, input, settings.allowPrivateWebhooks),
    );
  }

  @Mutation(() => Webhook, {
    description: 'An organiser changes its topics, or switches it on or off.',
  })
  async updateWebhook(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => UpdateWebhookInput, { description: 'The webhook, and what changes.' })
    input: UpdateWebhookInput,
  ): Promise<Webhook> {
    return new Webhook(await services.leagues.webhooks.update(caller, input.id, input));
  }

  @Mutation(() => WebhookWithSecret, {
    description:
      'An organiser replaces its signing secret. The next try of any message uses the new one.',
  })
  async renewWebhookSecret(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The webhook.') id: string,
  ): Promise<WebhookWithSecret> {
    return new WebhookWithSecret(await services.leagues.webhooks.renewSecret(caller, id));
  }

  @Mutation(() => WebhookDelivery, {
    description:
      'An organiser queues a `webhook.test`, which is tried once. `Webhook.deliveries` shows how it went.',
  })
  testWebhook(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The webhook.') id: string,
  ): Promise<WebhookDelivery> {
    return services.leagues.webhooks.sendTest(caller, id);
  }

  @Mutation(() => Boolean, {
    description: 'An organiser deletes a webhook, with its log and what waits.',
  })
  async deleteWebhook(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The webhook.') id: string,
  ): Promise<boolean> {
    await services.leagues.webhooks.delete(caller, id);
    return true;
  }
}
