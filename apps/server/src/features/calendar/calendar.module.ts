import { Module } from '@nestjs/common';
import { SiteModule } from '../site/site.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { CalendarController } from './calendar.controller';

@Module({ imports: [SiteModule, TournamentsModule], controllers: [CalendarController] })
export class CalendarModule {}
