import { panel } from '../../shared/messages/en/panel';
import { common } from '../../shared/messages/en/window/common';
import { panel as painel } from '../../shared/messages/pt-BR/panel';
import { common as comum } from '../../shared/messages/pt-BR/window/common';

/**
 * The texts that the panel needs while it has no board, such as those that explain an outage. The board sends the rest.
 */
export const OWN_MESSAGES = { en: { ...common, ...panel }, 'pt-BR': { ...comum, ...painel } };
