import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchesModule } from '../matches/matches.module';
import { MeModule } from '../me/me.module';
import { RankedModule } from '../ranked/ranked.module';
import { RecordsModule } from '../records/records.module';
import { Audits } from './audits';
import { Clearance } from './clearance';
import { Disputing } from './disputing';
import { DisputingController } from './disputing.controller';
import { Judging } from './judging';
import { JudgingController } from './judging.controller';
import { Measures } from './measures';
import { MeasuresController } from './measures.controller';
import { ReportsController } from './reports.controller';
import { StaffController } from './staff.controller';

@Module({
  imports: [AccountsModule, MatchesModule, MeModule, RankedModule, RecordsModule],
  controllers: [DisputingController, JudgingController, MeasuresController, ReportsController, StaffController],
  providers: [Audits, Clearance, Disputing, Judging, Measures],
})
export class ModerationModule {}
