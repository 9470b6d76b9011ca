import { Module } from '@nestjs/common';
import { SiteSettingsService } from './site-settings.service';
import { SiteSettingsStore } from './site-settings.store';

/** It imports no feature, so that any may ask it. */
@Module({ providers: [SiteSettingsService, SiteSettingsStore], exports: [SiteSettingsService] })
export class SiteSettingsModule {}
