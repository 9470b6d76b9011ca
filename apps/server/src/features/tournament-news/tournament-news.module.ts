import { Module } from '@nestjs/common';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { WebhookModule } from '../webhook/webhook.module';
import { NewsStore } from './news.store';
import { Podiums } from './podiums';
import { TournamentNewsService } from './tournament-news.service';

@Module({ imports: [TournamentsModule, WebhookModule], providers: [NewsStore, Podiums, TournamentNewsService] })
export class TournamentNewsModule {}
