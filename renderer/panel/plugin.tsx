// The entry point of hermes-plugin/desktop/plugin.js. The SDK is imported as a namespace, because a named import that a
// release of Hermes Desktop lacks would fail the whole module.
import * as sdk from '@hermes/plugin-sdk';
import '../ui/base.css';
import type { ReactNode } from 'react';
import { PLUGIN_NAME } from '../../shared/config/paths';
import { pages } from '../app/pages';
import { currentWording, provideMessages } from '../i18n';
import { rememberChoices, useChoices } from './choices';
import { createConnector } from './connection';
import { DesktopContext, type Desktop } from './desktop';
import { MainView } from './MainView';
import { OWN_MESSAGES } from './own-messages';
import { PaneView } from './PaneView';
import './pages.css';
import './panel.css';
import { turnTo } from './views';

const PANE = 'pane';
const PATH = `/${PLUGIN_NAME}`;

provideMessages(OWN_MESSAGES);

function register(context: sdk.PluginContext) {
  const { host } = sdk;
  const connector = createConnector(context);
  rememberChoices(context);
  const { t } = currentWording();
  context.onDispose(connector.reset);
  for (const atom of [host.state.profile, host.state.connectionId]) {
    if (atom) context.onDispose(atom.listen(connector.reset));
  }

  let removePane: (() => void) | undefined;
  const desktop: Desktop = {
    connector,
    openPage(page) {
      turnTo('main', page);
      turnTo('pane', pages[0].id);
      host.navigate(PATH);
    },
    showPane() {
      addPane();
      useChoices.setState({ isPaneShown: true });
      host.revealPane?.(`${PLUGIN_NAME}:${PANE}`);
    },
    hidePane() {
      removePane?.();
      removePane = undefined;
      useChoices.setState({ isPaneShown: false });
    },
  };
  const rendering = (view: ReactNode) => () => <DesktopContext value={desktop}>{view}</DesktopContext>;

  function addPane() {
    removePane ??= context.register({
      id: PANE,
      area: 'panes',
      title: t('ui.name'),
      render: rendering(<PaneView />),
      data: {
        // Hermes Desktop's right sidebar starts collapsed, so the pane docks beside the chat instead.
        placement: 'main',
        dock: { pane: 'workspace', pos: 'right' },
        width: '360px',
        minWidth: '320px',
        maxWidth: '420px',
        // Hermes Desktop's own Close button would switch the whole plugin off, so the pane has its own.
        uncloseable: true,
      },
    });
  }

  if (useChoices.getState().isPaneShown) addPane();
  context.register({ id: 'matrix', area: 'routes', render: rendering(<MainView />), data: { path: PATH } });
  context.register({
    id: 'sidebar',
    area: 'sidebar.nav',
    data: { path: PATH, label: t('ui.name'), codicon: 'checklist' },
  });
  for (const [id, run] of [
    ['show', desktop.showPane],
    ['matrix', () => desktop.openPage(pages[0].id)],
  ] as const) {
    const data = { id: `${PLUGIN_NAME}.${id}`, label: t(`panel.command.${id}`), run };
    context.register({ id: `command-${id}`, area: 'palette', data });
  }
}

export default {
  id: PLUGIN_NAME,
  name: currentWording().t('ui.name'),
  description: currentWording().t('panel.description'),
  register,
};
