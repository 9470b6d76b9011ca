import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CardSetsModule } from '../card-sets/card-sets.module';
import { LeavingModule } from '../leaving/leaving.module';
import { MatchHostModule } from '../match-host/match-host.module';
import { MatchesModule } from '../matches/matches.module';
import { RankedModule } from '../ranked/ranked.module';
import { RecordsModule } from '../records/records.module';
import { TablesModule } from '../tables/tables.module';
import { VisitorHashesModule } from '../visitor-hashes/visitor-hashes.module';
import { AuditsService } from './audits.service';
import { ComplaintSummaries } from './complaint-summaries';
import { DisputeVerdicts } from './dispute-verdicts';
import { DisputeStore } from './dispute.store';
import { DisputesController } from './disputes.controller';
import { DisputesService } from './disputes.service';
import { DossierStore } from './dossier.store';
import { DossiersController } from './dossiers.controller';
import { EvidenceStore } from './evidence.store';
import { MatchMoveTimes } from './match-move-times';
import { MeasureStore } from './measure.store';
import { MeasuresController } from './measures.controller';
import { MeasuresService } from './measures.service';
import { ModerationLogStore } from './moderation-log.store';
import { moderationPersonalData } from './moderation.personal-data';
import { ModeratorAccess } from './moderator-access';
import { PersonEvidence } from './person-evidence';
import { ReportStore } from './report.store';
import { ReportsController } from './reports.controller';
import { StaffNoteStore } from './staff-note.store';
import { StaffController } from './staff.controller';
import { StaffService } from './staff.service';
import { StaffStore } from './staff.store';
import { VerdictsController } from './verdicts.controller';

@Module({
  imports: [
    AccountsModule,
    CardSetsModule,
    LeavingModule,
    MatchesModule,
    MatchHostModule,
    RankedModule,
    RecordsModule,
    TablesModule,
    VisitorHashesModule,
  ],
  controllers: [
    DisputesController,
    DossiersController,
    MeasuresController,
    ReportsController,
    StaffController,
    VerdictsController,
  ],
  providers: [
    ...[AuditsService, DisputesService, DisputeVerdicts, MeasuresService, ModeratorAccess, StaffService],
    ...[ComplaintSummaries, MatchMoveTimes, PersonEvidence],
    ...[
      DisputeStore,
      DossierStore,
      EvidenceStore,
      MeasureStore,
      ModerationLogStore,
      ReportStore,
      StaffNoteStore,
      StaffStore,
    ],
    moderationPersonalData,
  ],
  exports: [MeasuresService, ModeratorAccess, StaffService],
})
export class ModerationModule {}
