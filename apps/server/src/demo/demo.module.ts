import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MeModule } from '../me/me.module';
import { RankedModule } from '../ranked/ranked.module';
import { Demo } from './demo';
import { DemoController } from './demo.controller';
import { Scenes } from './scenes';
import { Troupe } from './troupe';

@Module({
  imports: [AccountsModule, MeModule, RankedModule],
  controllers: [DemoController],
  providers: [Demo, Scenes, Troupe],
})
export class DemoModule {}
