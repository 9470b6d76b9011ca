import {
  type Dossier,
  FIRST_PAGE,
  type Measure,
  type Page,
  type Pair,
  type Report,
  type StaffNote,
} from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { PlayerNames } from '../accounts/player-names';
import { DisputeStore } from './dispute.store';
import { DossierStore } from './dossier.store';
import { MeasureStore } from './measure.store';
import { ModeratorAccess } from './moderator-access';
import { PersonEvidence } from './person-evidence';
import { ReportStore } from './report.store';
import { StaffNoteStore } from './staff-note.store';

/** The moderators' page on a person, and on a pair. */
@Controller()
export class DossiersController {
  constructor(
    private readonly store: DossierStore,
    private readonly access: ModeratorAccess,
    private readonly evidence: PersonEvidence,
    private readonly disputes: DisputeStore,
    private readonly reports: ReportStore,
    private readonly measures: MeasureStore,
    private readonly notes: StaffNoteStore,
    private readonly players: PlayerNames,
  ) {}

  @Route('GET /people/:id')
  async open({ caller, params: { id } }: RouteCall<'GET /people/:id'>): Promise<Dossier> {
    await this.access.openPerson(caller, id);
    const who = await this.store.user(id);
    const history = await this.evidence.history(caller, who.user);
    const matchIds = history.matches.map(({ matchId }) => matchId);
    return {
      ...who,
      ...history,
      sanctions: await this.measures.sanctionsOn(id),
      disputes: await this.disputes.concerning(id, matchIds),
      companions: await this.evidence.companions(caller, id),
      shared: await this.evidence.sharedUse(caller, who.user),
      reports: await this.reports.about(id, caller.id, FIRST_PAGE),
      measures: await this.measures.against(id, caller.id),
      notes: await this.notes.about(id, FIRST_PAGE),
    };
  }

  @Route('GET /people/:id/reports')
  async listReports({ caller, params, query }: RouteCall<'GET /people/:id/reports'>): Promise<Page<Report>> {
    await this.access.openPerson(caller, params.id);
    return this.reports.about(params.id, caller.id, query.after);
  }

  @Route('GET /people/:id/measures')
  async listMeasures({ caller, params, query }: RouteCall<'GET /people/:id/measures'>): Promise<Page<Measure>> {
    await this.access.openPerson(caller, params.id);
    return this.measures.against(params.id, caller.id, query.after);
  }

  @Route('GET /people/:id/notes')
  async listNotes({ caller, params, query }: RouteCall<'GET /people/:id/notes'>): Promise<Page<StaffNote>> {
    await this.access.openPerson(caller, params.id);
    return this.notes.about(params.id, query.after);
  }

  @Route('POST /people/:id/notes')
  async addNote({ caller, params, body }: RouteCall<'POST /people/:id/notes'>): Promise<void> {
    await this.access.forPerson(caller, params.id);
    await this.notes.add(params.id, caller.id, body().text.trim());
  }

  @Route('GET /pairs/:one/:other')
  async openPair({ caller, params: { one, other } }: RouteCall<'GET /pairs/:one/:other'>): Promise<Pair> {
    await this.access.openPair(caller, one, other);
    const { person } = await this.players.lookUp([{ userId: one }, { userId: other }]);
    return { users: [person(one), person(other)], apart: await this.measures.keepingApart(one, other) };
  }
}
