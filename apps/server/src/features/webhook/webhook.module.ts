import { Module } from '@nestjs/common';
import { WebhookService } from './webhook.service';
import { WebhookStore } from './webhook.store';

@Module({ providers: [WebhookService, WebhookStore], exports: [WebhookService] })
export class WebhookModule {}
