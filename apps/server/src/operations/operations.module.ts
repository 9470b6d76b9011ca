import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { Door } from '../http/door';
import { DatabaseProbe } from './database-probe';
import { Metrics } from './metrics';
import { OperationsController } from './operations.controller';
import { ProbesController } from './probes.controller';

@Module({
  imports: [AccountsModule],
  controllers: [OperationsController, ProbesController],
  providers: [DatabaseProbe, Door, Metrics],
  exports: [Metrics],
})
export class OperationsModule {}
