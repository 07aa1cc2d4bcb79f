// A member has no password, so their browsers are their ways back.
import { html } from 'lit';
import { LIMITS } from '../../../../engine/network/limits.js';
import { PASS_SIGN } from '../../../../engine/network/table-code.js';
import { clubText } from '../../../locales/en/club.js';
import { hostingText } from '../../../locales/en/hosting.js';
import type { Context } from '../../../services/context.js';
import { links } from '../../../widgets/panel.js';
import { Sharing } from '../../../widgets/share.js';
import type { Client } from '../client.js';
import { inviteLink } from '../connection/address.js';
import { faultOf } from '../connection/session.js';
import type { DialogOpener } from '../dialog-opener.js';
import { fieldDialog } from '../dialogs/field.js';
import { question } from '../dialogs/questions.js';
import { invitationStyles, publicAddress, qrCode } from '../hosting/invitation.js';
import { explain, isolate, textOf } from '../words.js';
import { refreshClubs } from './news.js';

export async function useOnAnotherDevice(
  context: Context,
  client: Client,
  dialogs: DialogOpener,
  table: string,
): Promise<void> {
  const { words } = context;
  const pass = (await client.ask({ type: 'pass' }))?.pass;
  if (!pass) return;
  const link = inviteLink(publicAddress(client), table + PASS_SIGN + pass);
  const sharing = new Sharing(context);
  const body = (): unknown => {
    const t = words.of('hosting', hostingText);
    return html`<p>${words.of('club', clubText).passHow(LIMITS.passMinutes)}</p>
      <div class="invitation club-pass">
        ${qrCode(link, t.qr)}${sharing.box(t.link, link, { copyLabel: t.copyLink })}
      </div>`;
  };
  dialogs.open(() => ({ title: () => words.of('club', clubText).otherDevice, body, styles: [invitationStyles] }));
}

/** Asks first if this browser may be the last way back, and offers a password in its place. A pupil can come back by name. */
export async function logOffAsMember(
  context: Context,
  client: Client,
  dialogs: DialogOpener,
  logOff: (password?: string) => unknown,
): Promise<unknown> {
  const { words, display } = context;
  const news = client.offline ? undefined : await refreshClubs(context, client);
  const club = client.clubs.find(({ isPupil }) => !isPupil);
  if (!club || news?.isLastWay === false) return logOff();
  const t = (): typeof clubText => words.of('club', clubText);
  const why = (): string => t().lastWay(isolate(club.name));
  if (!news)
    return dialogs.open(() =>
      question(context, () => [t().logOffTitle, why(), t().logOffAnyway, textOf(words).cancel], logOff),
    );
  return dialogs.open(() =>
    fieldDialog(display, {
      title: () => t().logOffTitle,
      intro: () => html`<p>${why()} ${t().choosePassword(isolate(client.me.name))}</p>`,
      label: () => textOf(words).password,
      type: 'password',
      submitLabel: () => t().logOffWithPassword,
      others: () => links([{ label: t().logOffAnyway, press: () => logOff() }]),
      submit(password, refuse) {
        const code = faultOf({ type: 'log-off', password });
        if (client.offline) return refuse(() => textOf(words).outage.offline);
        return code
          ? refuse(() => explain(words, { code }))
          : password
            ? logOff(password)
            : refuse(() => t().typePassword);
      },
    }),
  );
}
