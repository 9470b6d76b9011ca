import { Module } from '@nestjs/common';
import { RankedModule } from '../ranked/ranked.module';
import { WebhookModule } from '../webhook/webhook.module';
import { CallStates } from './call-states';
import { CallTracker } from './call-tracker';
import { CallStore } from './call.store';
import { callsPersonalData } from './calls.personal-data';
import { CallsService } from './calls.service';

@Module({
  imports: [RankedModule, WebhookModule],
  providers: [CallsService, CallStates, CallStore, CallTracker, callsPersonalData],
})
export class CallsModule {}
