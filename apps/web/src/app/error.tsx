'use client';

export { Crashed as default } from '../shell/Notice';
