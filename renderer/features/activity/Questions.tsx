import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { QuestionView } from '../../../shared/contract/activity';
import { useWording } from '../../i18n';
import { useClient } from '../../state/context';
import { notify } from '../../state/notice';
import { useAnswer } from '../../state/queries';
import { Button, ignoringSecondClick } from '../../ui/controls';
import { Notice } from '../../ui/Notice';
import { OpenProfile } from '../access';
import { useQuestions } from './useQuestions';

export function Questions() {
  const { t } = useWording();
  const { data, dataUpdatedAt: now } = useQuestions();
  const { questions = [], elsewhere = [] } = data ?? {};
  if (questions.length + elsewhere.length === 0) return null;
  return (
    <section className="tb-stack tb-questions" aria-label={t('activity.questions')}>
      {/* Oldest first, so that a new question never slides under a pointer that is about to allow another. */}
      {questions.toReversed().map((question) => (
        <Question key={question.code} question={question} now={now} />
      ))}
      {elsewhere.map(({ profile, count }) => (
        <Notice key={profile} tone="warning" buttons={<OpenProfile name={profile} />}>
          {t('activity.elsewhere', { profile, count })}
        </Notice>
      ))}
    </section>
  );
}

function useAnswering(code: string) {
  const { backend, queries } = useClient();
  return useMutation({
    mutationFn: (allows: boolean) => backend.board.answerQuestion({ code, allows }),
    async onSuccess(result) {
      if (result?.kind === 'answered')
        notify({ tone: 'good', message: result.message, details: result.warning && [result.warning] });
      else if (result) notify({ tone: 'warning', message: result.message });
      await Promise.all(['openQuestions', 'activity'].map((kind) => queries.invalidateQueries({ queryKey: [kind] })));
    },
  });
}

function Question({ question, now }: { question: QuestionView; now: number }) {
  const { code, person, name, where, at } = question;
  const { t, rich } = useWording();
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const { mutate: answer, isPending } = useAnswering(code);
  const minutes = Math.max(0, Math.floor((now - at) / 60_000));
  return (
    <div className="tb-question" role="group" aria-labelledby={id}>
      <div>
        <p id={id}>
          <strong>{rich('activity.question', { who: person.label, name })}</strong>
        </p>
        <p className="tb-soft">
          <bdi>{t(where)}</bdi> · {t('activity.question.ago', { hours: Math.floor(minutes / 60), minutes })}
          {/* Anyone can copy another person's display name, so the id is shown too. */}
          {person.id !== '' && <> · {t('activity.question.id', { id: person.id })}</>}
        </p>
      </div>
      <div className="tb-cluster">
        <Button variant="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t(isOpen ? 'activity.question.hide' : 'activity.question.show')}
        </Button>
        <Button disabled={isPending} onClick={ignoringSecondClick(() => answer(false))}>
          {t('activity.question.decline')}
        </Button>
        <Button variant="primary" disabled={isPending} onClick={ignoringSecondClick(() => answer(true))}>
          {t('activity.question.allow')}
        </Button>
      </div>
      {isOpen && <Arguments code={code} name={name} />}
    </div>
  );
}

/**
 * The arguments of a call that waits for approval. They may hold a secret, so they are fetched only once the user opens
 * them.
 */
function Arguments({ code, name }: Pick<QuestionView, 'code' | 'name'>) {
  const { t } = useWording();
  const found = useAnswer('questionArguments', { code });
  return (
    found?.kind === 'read' && (
      <pre role="group" aria-label={t('activity.question.arguments', { name })}>
        <code>{found.text}</code>
      </pre>
    )
  );
}
