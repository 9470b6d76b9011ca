import { Module } from '@nestjs/common';
import { SiteSettingsModule } from '../site-settings/site-settings.module';
import { NameablePeople } from './nameable-people';
import { PostingSite } from './posting-site';
import { WebhookService } from './webhook.service';
import { WebhookStore } from './webhook.store';

@Module({
  imports: [SiteSettingsModule],
  providers: [NameablePeople, PostingSite, WebhookService, WebhookStore],
  exports: [NameablePeople, PostingSite, WebhookService],
})
export class WebhookModule {}
