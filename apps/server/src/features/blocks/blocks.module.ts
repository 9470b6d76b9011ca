import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { BlockStore } from './block.store';
import { BlocksController } from './blocks.controller';
import { blocksPersonalData } from './blocks.personal-data';
import { BlocksService } from './blocks.service';

@Module({
  imports: [AccountsModule],
  controllers: [BlocksController],
  providers: [BlocksService, BlockStore, blocksPersonalData],
  exports: [BlocksService],
})
export class BlocksModule {}
