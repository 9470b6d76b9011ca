import { Module } from '@nestjs/common';
import { VisitorHashStore } from './visitor-hash.store';
import { visitorHashesPersonalData } from './visitor-hashes.personal-data';
import { VisitorHashesService } from './visitor-hashes.service';

@Module({
  providers: [VisitorHashesService, VisitorHashStore, visitorHashesPersonalData],
  exports: [VisitorHashesService],
})
export class VisitorHashesModule {}
