import 'reflect-metadata';
import { API_ROOT, clientFrames } from '@crumbtrail/protocol';
import { RequestMethod } from '@nestjs/common';
import { METHOD_METADATA, MODULE_METADATA, PATH_METADATA } from '@nestjs/common/constants';
import { MetadataScanner } from '@nestjs/core';
import { MESSAGE_METADATA } from '@nestjs/websockets/constants';
import { AppModule } from '../../../src/app';
import { DemoModule } from '../../../src/demo/demo.module';

// What the server declares, read as Nest itself reads it.

const listed = (key, target) => [Reflect.getMetadata(key, target) ?? []].flat();

function modulesUnder(entry) {
  const module = entry.module ?? entry;
  return [module, ...listed(MODULE_METADATA.IMPORTS, module).flatMap(modulesUnder)];
}

function handlersAmong(key) {
  const modules = new Set([AppModule, DemoModule].flatMap(modulesUnder));
  const owners = [...modules].flatMap((module) => listed(key, module)).map((entry) => entry.useClass ?? entry);
  return owners
    .filter(({ prototype }) => prototype)
    .flatMap((owner) =>
      new MetadataScanner().getAllMethodNames(owner.prototype).map((name) => [owner, owner.prototype[name]]),
    );
}

/** Such as `GET /matches/:id`. */
export function declaredRoutes() {
  return handlersAmong(MODULE_METADATA.CONTROLLERS).flatMap(([controller, handler]) => {
    const method = RequestMethod[Reflect.getMetadata(METHOD_METADATA, handler)];
    return listed(PATH_METADATA, controller)
      .flatMap((start) => listed(PATH_METADATA, handler).map((end) => `/${start}/${end}`))
      .map((path) => `${method} ${path.replace(/\/+/g, '/').replace(/\/$/, '').replace(API_ROOT, '')}`);
  });
}

/** The protocol's own list counts too, since `command` is answered outside the gateways. */
export function declaredFrames() {
  const handled = handlersAmong(MODULE_METADATA.PROVIDERS).flatMap(([, handler]) => listed(MESSAGE_METADATA, handler));
  return [...new Set([...handled, ...Object.keys(clientFrames)])];
}
